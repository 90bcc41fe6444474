import Prettyprinter
import Prettyprinter.Util (putDocW)
import System.Environment
import Text.ParserCombinators.ReadP

form :: ReadP (Doc ())
form = choice [pretty <$> atom, inside '[' ']' vector, inside '(' ')' items]
  where
    atom = munch1 (`notElem` "()[] \n") <* skipSpaces
    inside a b = between (char a >> skipSpaces) (char b >> skipSpaces)
    vector = brackets . align . fillSep . map pretty <$> many atom
    items = parens . align <$> (call <$> atom <*> many1 form) <++ plain
    plain = sep <$> many form
    call name args = pretty name <+> style name (sep args)
    style name
      | name `elem` words "define lambda let when" = nest 1
      | otherwise = align

main :: IO ()
main = do
  [width] <- getArgs
  [(docs, _)] <- readP_to_S (skipSpaces *> many form <* eof) <$> getContents
  putDocW (read width) (vsep docs <> line)
