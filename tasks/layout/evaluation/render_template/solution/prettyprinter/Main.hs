import Prettyprinter
import Prettyprinter.Util (putDocW)
import System.Environment
import System.Exit
import Text.ParserCombinators.ReadP

template :: ReadP (Doc ())
template = mconcat <$> many (choice (plain : escaped : breaks ++ regions))
  where
    plain = pretty <$> munch1 (`notElem` "{}[]<>_|~\\\n")
    escaped = pretty <$> (char '\\' >> get)
    breaks = zipWith (<$) [line, line', softline, hardline] (map char "_|~\n")
    regions = zipWith3 region "{[<" "}]>" [group, nest 2, align]
    region a b style = style <$> between (char a) (char b) template

main :: IO ()
main = do
  [width] <- getArgs
  source <- getContents
  case readP_to_S (template <* eof) source of
    [(doc, _)] -> putDocW (read width) doc
    _ -> putStrLn "invalid template" >> exitFailure
