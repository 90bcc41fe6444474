import Data.List
import System.Environment
import Text.ParserCombinators.ReadP

data Form
  = Atom String
  | Vector [String]
  | List [Form]

form :: ReadP Form
form = choice [Atom <$> atom, inside '[' ']' vector, inside '(' ')' items]
  where
    atom = munch1 (`notElem` "()[] \n") <* skipSpaces
    inside a b = between (char a >> skipSpaces) (char b >> skipSpaces)
    vector = Vector <$> many atom
    items = List <$> many form

flat :: Form -> String
flat (Atom name) = name
flat (Vector atoms) = "[" ++ unwords atoms ++ "]"
flat (List items) = "(" ++ unwords (map flat items) ++ ")"

stack :: Int -> [String] -> String
stack column = intercalate ('\n' : replicate column ' ')

pack :: Int -> [String] -> [String]
pack room (a : b : rest)
  | length a + 1 + length b <= room = pack room ((a ++ " " ++ b) : rest)
  | otherwise = a : pack room (b : rest)
pack _ rest = rest

layout :: Int -> Int -> String -> Form -> String
layout width column closers item
  | column + length oneLine <= width = oneLine
  | otherwise = case item of
    Vector atoms@(_ : _) ->
      let closed = init atoms ++ [last atoms ++ "]" ++ closers]
       in "[" ++ stack (column + 1) (pack (width - column - 1) closed)
    List (Atom name : args@(_ : _)) ->
      let start = column + length name + 2
          special = name `elem` words "define lambda let when"
          indent = if special then column + 2 else start
       in "(" ++ name ++ " " ++ body start indent args
    List items@(_ : _) -> "(" ++ body (column + 1) (column + 1) items
    _ -> oneLine
  where
    oneLine = flat item ++ closers
    body start indent items =
      let ends = ("" <$ drop 1 items) ++ [')' : closers]
          columns = start : repeat indent
       in stack indent (zipWith3 (layout width) columns ends items)

main :: IO ()
main = do
  [width] <- getArgs
  [(forms, _)] <- readP_to_S (skipSpaces *> many form <* eof) <$> getContents
  mapM_ (putStrLn . layout (read width) 0 "") forms
