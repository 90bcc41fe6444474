provider: anthropic
name: claude-opus-5
label: opus-5
family: claude
base_url: null
key: ANTHROPIC_API_KEY
settings:
  reasoning_effort: high
price:  # dollars a million tokens
  source: litellm 1.115.1's price list, read 2027-01-02
  input: 5
  output: 25
  cache_read: 0.5
  cache_write: 6.25
