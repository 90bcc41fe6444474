import Prettyprinter
import Prettyprinter.Util (putDocW)
import System.Environment
import Text.ParserCombinators.ReadP

value :: ReadP (Doc ())
value = array <++ block '{' '}' vsep member <++ scalar
  where
    array = block '[' ']' fillSep number <++ block '[' ']' vsep value
    member = (<>) <$> quoted <* symbol ':' <*> fmap (colon <>) assigned
    assigned = fmap (nest 2 softline <>) scalar <++ fmap (space <>) value
    scalar = quoted <++ number <++ (pretty <$> munch1 (`elem` ['a' .. 'z']))
    number = pretty <$> munch1 (`elem` "0123456789+-.eE")
    quoted = pretty . fst <$> gather (char '"' >> manyTill letter (char '"'))
    letter = (char '\\' >> get) <++ get
    symbol c = skipSpaces >> char c >> skipSpaces
    block open close join item = do
      items <- between (symbol open) (symbol close) (sepBy item (symbol ','))
      let body = nest 2 (line' <> join (punctuate comma items)) <> line'
          inner = if null items then mempty else group body
      pure (pretty open <> inner <> pretty close)

main :: IO ()
main = do
  [width] <- getArgs
  (doc, _) : _ <- readP_to_S (skipSpaces >> value) <$> getContents
  putDocW (read width) (doc <> line)
