provider: anthropic
name: claude-opus-5-5
label: opus
family: claude
base_url: null
key: ANTHROPIC_API_KEY
settings:
  reasoning_effort: high
price:  # dollars a million tokens
  source: litellm 1.115.1's price list, read 2027-01-02
  input: 4
  output: 20
  cache_read: 0.2
  cache_write: 5
