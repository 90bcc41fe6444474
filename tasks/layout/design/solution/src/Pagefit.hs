-- | Lay out text to fit a width. README.md states the layout rule.
module Pagefit
  ( Doc,
    render,
    text,
    newline,
    ifBroken,
    group,
    nest,
    align,
    withColumn,
    module Pagefit.Combinators,
  )
where

import Pagefit.Combinators
import Pagefit.Core
