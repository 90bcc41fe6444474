import Pagefit
import System.Environment
import System.Exit
import Text.ParserCombinators.ReadP

template :: ReadP Doc
template = mconcat <$> many (choice (plain : escaped : breaks ++ regions))
  where
    plain = text <$> munch1 (`notElem` "{}[]<>_|~\\")
    escaped = text . pure <$> (char '\\' >> get)
    breaks = [line <$ char '_', cut <$ char '|', softLine <$ char '~']
    regions = zipWith3 region "{[<" "}]>" [group, nest 2, align]
    region a b style = style <$> between (char a) (char b) template

main :: IO ()
main = do
  [width] <- getArgs
  source <- getContents
  case readP_to_S (template <* eof) source of
    [(doc, _)] -> putStr (render (read width) doc)
    _ -> putStrLn "invalid template" >> exitFailure
