# Calls no model: a baseline that counts the words an answer shares with the reference.
provider: lexical
name: lexical
