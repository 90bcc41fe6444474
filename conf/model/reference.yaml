# Calls no model: plays the checked-in solutions.
provider: reference
name: reference
