-- | Documents and the layout algorithm.
module Pagefit.Core
  ( Doc (Empty),
    render,
    text,
    newline,
    ifBroken,
    group,
    nest,
    align,
    withColumn,
  )
where

import Data.String (IsString (..))

data Doc
  = Empty
  | Text String
  | Newline
  | Append Doc Doc
  | IfBroken Doc Doc
  | Group Doc
  | Nest Int Doc
  | Align Doc
  | WithColumn (Int -> Doc)

instance Semigroup Doc where
  Empty <> b = b
  a <> Empty = a
  a <> b = Append a b

instance Monoid Doc where
  mempty = Empty

instance IsString Doc where
  fromString = text

-- | Literal text. A line feed in it is a 'newline'.
text :: String -> Doc
text s = case break (== '\n') s of
  ("", "") -> Empty
  (_, "") -> Text s
  (first, _ : rest) -> text first <> Newline <> text rest

-- | A break that is always taken, so no group around it is flat.
newline :: Doc
newline = Newline

-- | The first document in a broken group, the second in a flat one.
ifBroken :: Doc -> Doc -> Doc
ifBroken = IfBroken

-- | Flat if that fits, with what follows up to the next possible break.
group :: Doc -> Doc
group = Group

-- | Indents the breaks inside by this many more columns.
nest :: Int -> Doc -> Doc
nest = Nest

-- | Indents the breaks inside to the column where the document starts.
align :: Doc -> Doc
align = Align

-- | A document that depends on the column where it starts.
withColumn :: (Int -> Doc) -> Doc
withColumn = WithColumn

data Mode = Flat | Broken

-- | Work still to do: a document with its indentation and mode.
type Frame = (Int, Mode, Doc)

data Token = Chunk String | Break Mode Int

-- | Lays out the frames from a column, asking @decide@ about each group.
tokens :: (Int -> [Frame] -> Mode) -> Int -> [Frame] -> [Token]
tokens _ _ [] = []
tokens decide column ((depth, mode, doc) : rest) = case (doc, mode) of
  (Empty, _) -> continue []
  (Text s, _) -> Chunk s : tokens decide (column + length s) rest
  (Newline, _) -> Break mode depth : tokens decide (max 0 depth) rest
  (Append a b, _) -> continue [(depth, mode, a), (depth, mode, b)]
  (IfBroken a _, Broken) -> continue [(depth, mode, a)]
  (IfBroken _ b, Flat) -> continue [(depth, mode, b)]
  (Group d, Flat) -> continue [(depth, Flat, d)]
  (Group d, Broken) ->
    continue [(depth, decide column ((depth, Flat, d) : rest), d)]
  (Nest n d, _) -> continue [(depth + n, mode, d)]
  (Align d, _) -> continue [(column, mode, d)]
  (WithColumn f, _) -> continue [(depth, mode, f column)]
  where
    continue frames = tokens decide column (frames ++ rest)

-- | Whether the first line needs no more than this many columns.
fits :: Int -> [Token] -> Bool
fits room _ | room < 0 = False
fits room (Chunk s : rest) = fits (room - length s) rest
fits _ (Break Flat _ : _) = False
fits _ _ = True

-- | The document laid out for a width, with no final newline added.
render :: Int -> Doc -> String
render width doc = write (tokens decide 0 [(0, Broken, doc)])
  where
    decide column frames
      | fits (width - column) (tokens (\_ _ -> Broken) column frames) = Flat
      | otherwise = Broken

write :: [Token] -> String
write [] = ""
write (Chunk s : rest) = s ++ write rest
write (Break _ n : rest@(Chunk _ : _)) = '\n' : replicate n ' ' ++ write rest
write (Break _ _ : rest) = '\n' : write rest
