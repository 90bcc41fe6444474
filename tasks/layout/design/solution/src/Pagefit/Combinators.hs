-- | Common layouts, built from the primitives.
module Pagefit.Combinators where

import Data.List (intersperse)
import Pagefit.Core

infixr 6 <+>

-- | Prints the document for a width, then a newline.
printDoc :: Int -> Doc -> IO ()
printDoc width = putStrLn . render width

shown :: Show a => a -> Doc
shown = text . show

-- | Breaks that are a space, and nothing, when flat.
line, cut :: Doc
line = ifBroken newline (text " ")
cut = ifBroken newline mempty

-- | Breaks that are taken only if what follows does not fit.
softLine, softCut :: Doc
softLine = group line
softCut = group cut

(<+>) :: Doc -> Doc -> Doc
a <+> b = a <> text " " <> b

hang, indent :: Int -> Doc -> Doc
hang n = align . nest n
indent n doc = text (replicate n ' ') <> align doc

joinWith :: Doc -> [Doc] -> Doc
joinWith separator = mconcat . intersperse separator

spaced, stacked, grouped, filled, commas :: [Doc] -> Doc
spaced = joinWith (text " ")
stacked = joinWith line
grouped = group . stacked
filled = joinWith softLine
commas = stacked . punctuate ","

-- | The words of the string, as many on each line as fit.
paragraph :: String -> Doc
paragraph = filled . map text . words

-- | Appends the mark to every document but the last.
punctuate :: String -> [Doc] -> [Doc]
punctuate mark (doc : rest@(_ : _)) = (doc <> text mark) : punctuate mark rest
punctuate _ docs = docs

enclose :: String -> String -> Doc -> Doc
enclose open close doc = text open <> doc <> text close

-- | Brackets whose contents move to indented lines if they do not fit.
block :: Int -> String -> String -> Doc -> Doc
block _ open close Empty = text (open ++ close)
block n open close doc = group (enclose open close (nest n (cut <> doc) <> cut))

-- | Pads the document with spaces to this many columns from its start.
padTo :: Int -> Doc -> Doc
padTo n doc = withColumn $ \start ->
  doc <> withColumn (\end -> text (replicate (start + n - end) ' '))
