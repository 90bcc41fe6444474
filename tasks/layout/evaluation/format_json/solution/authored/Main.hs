import Pagefit
import System.Environment
import Text.ParserCombinators.ReadP

value :: ReadP Doc
value = array <++ items "{" "}" stacked member <++ scalar
  where
    array = items "[" "]" filled number <++ items "[" "]" stacked value
    member = (<>) <$> quoted <* symbol ":" <*> fmap (text ":" <>) assigned
    assigned = fmap (nest 2 softLine <>) scalar <++ fmap (text " " <>) value
    scalar = quoted <++ number <++ (text <$> munch1 (`elem` ['a' .. 'z']))
    number = text <$> munch1 (`elem` "0123456789+-.eE")
    quoted = text . fst <$> gather (char '"' >> manyTill letter (char '"'))
    letter = (char '\\' >> get) <++ get
    symbol s = skipSpaces >> string s >> skipSpaces
    items open close join item =
      block 2 open close . join . punctuate ","
        <$> between (symbol open) (symbol close) (sepBy item (symbol ","))

main :: IO ()
main = do
  [width] <- getArgs
  (doc, _) : _ <- readP_to_S (skipSpaces >> value) <$> getContents
  printDoc (read width) doc
