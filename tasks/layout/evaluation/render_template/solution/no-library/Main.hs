import System.Environment
import System.Exit
import Text.ParserCombinators.ReadP

data Piece
  = Text String
  | Break String
  | Newline
  | Group [Piece]
  | Nest [Piece]
  | Align [Piece]

template :: ReadP [Piece]
template = many (choice (plain : escaped : breaks ++ regions))
  where
    plain = Text <$> munch1 (`notElem` "{}[]<>_|~\\\n")
    escaped = Text . pure <$> (char '\\' >> get)
    breaks = zipWith (<$) kinds (map char "_|~\n")
    kinds = [Break " ", Break "", Group [Break " "], Newline]
    regions = zipWith3 region "{[<" "}]>" [Group, Nest, Align]
    region a b kind = kind <$> between (char a) (char b) template

leaves :: Piece -> [Piece]
leaves (Group pieces) = concatMap leaves pieces
leaves (Nest pieces) = concatMap leaves pieces
leaves (Align pieces) = concatMap leaves pieces
leaves piece = [piece]

flat :: Piece -> Maybe String
flat (Text s) = Just s
flat (Break s) = Just s
flat _ = Nothing

leading :: [Piece] -> String
leading (Text s : rest) = s ++ leading rest
leading _ = ""

layout :: Int -> [Piece] -> String
layout width = go 0 0 . at 0
  where
    at indent = zip (repeat indent)
    go _ _ [] = ""
    go column owed ((indent, piece) : rest) = case piece of
      Text "" -> go column owed rest
      Text s -> replicate owed ' ' ++ s ++ go (column + length s) 0 rest
      Nest pieces -> continue (indent + 2) pieces
      Align pieces -> continue column pieces
      Group pieces
        | Just s <- concat <$> mapM flat (leaves piece),
          column + length (s ++ following) <= width ->
          continue indent [Text s]
        | otherwise -> continue indent pieces
      _ -> '\n' : go indent indent rest
      where
        continue depth pieces = go column owed (at depth pieces ++ rest)
        following = leading (concatMap (leaves . snd) rest)

main :: IO ()
main = do
  [width] <- getArgs
  source <- getContents
  case readP_to_S (template <* eof) source of
    [(pieces, _)] -> putStr (layout (read width) pieces)
    _ -> putStrLn "invalid template" >> exitFailure
