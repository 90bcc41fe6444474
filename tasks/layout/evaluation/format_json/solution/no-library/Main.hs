import Data.List
import System.Environment
import Text.ParserCombinators.ReadP

data Value
  = Number String
  | Scalar String
  | Block String String [Item]

type Item = (Maybe String, Value)

value :: ReadP Value
value = block "[" "]" (pure Nothing) <++ block "{" "}" key <++ scalar
  where
    key = Just <$> quoted <* symbol ":"
    scalar = number <++ (Scalar <$> quoted <++ munch1 (`elem` ['a' .. 'z']))
    number = Number <$> munch1 (`elem` "0123456789+-.eE")
    quoted = fst <$> gather (char '"' >> manyTill letter (char '"'))
    letter = (char '\\' >> get) <++ get
    symbol s = skipSpaces >> string s >> skipSpaces
    block open close name = do
      let items = sepBy ((,) <$> name <*> value) (symbol ",")
      Block open close <$> between (symbol open) (symbol close) items

label :: Maybe String -> String
label = maybe "" (++ ": ")

flat :: Item -> String
flat (key, Number s) = label key ++ s
flat (key, Scalar s) = label key ++ s
flat (key, Block open close items) =
  label key ++ open ++ intercalate ", " (map flat items) ++ close

packable :: Item -> Bool
packable (Nothing, Number _) = True
packable _ = False

pack :: Int -> [String] -> [String]
pack width (a : b : rest)
  | length a + 1 + length b <= width = pack width ((a ++ " " ++ b) : rest)
  | otherwise = a : pack width (b : rest)
pack _ rest = rest

layout :: Int -> Item -> String -> [String]
layout width item suffix
  | length oneLine <= width = [oneLine]
  | otherwise = case item of
    (_, Block _ _ []) -> [oneLine]
    (key, Block open close items) ->
      [label key ++ open] ++ map ("  " ++) (body items) ++ [close ++ suffix]
    (Just key, scalar) -> [key ++ ":", "  " ++ flat (Nothing, scalar) ++ suffix]
    _ -> [oneLine]
  where
    oneLine = flat item ++ suffix
    body items
      | all packable items = pack (width - 2) rows
      | otherwise = rows
      where
        commas = ("," <$ drop 1 items) ++ [""]
        rows = concat (zipWith (layout (width - 2)) items commas)

main :: IO ()
main = do
  [width] <- getArgs
  (root, _) : _ <- readP_to_S (skipSpaces >> value) <$> getContents
  mapM_ putStrLn (layout (read width) (Nothing, root) "")
