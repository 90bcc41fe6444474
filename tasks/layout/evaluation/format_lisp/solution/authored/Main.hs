import Pagefit
import System.Environment
import Text.ParserCombinators.ReadP

form :: ReadP Doc
form = choice [text <$> atom, inside "[" "]" vector, inside "(" ")" items]
  where
    atom = munch1 (`notElem` "()[] \n") <* skipSpaces
    symbol s = string s >> skipSpaces
    inside a b = between (symbol a) (symbol b) . fmap (enclose a b . align)
    vector = filled . map text <$> many atom
    items = (call <$> atom <*> many1 form) <++ (grouped <$> many form)
    call name args = text name <+> style name (grouped args)
    style name
      | name `elem` words "define lambda let when" = nest 1
      | otherwise = align

main :: IO ()
main = do
  [width] <- getArgs
  [(docs, _)] <- readP_to_S (skipSpaces *> many form <* eof) <$> getContents
  mapM_ (printDoc (read width)) docs
