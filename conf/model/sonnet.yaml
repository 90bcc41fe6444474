provider: anthropic
name: claude-sonnet-5-5
label: sonnet
family: claude
base_url: null
key: ANTHROPIC_API_KEY
settings:
  reasoning_effort: high
price:  # dollars a million tokens
  source: litellm 1.115.1's price list, read 2027-01-02
  input: 2
  output: 10
  cache_read: 0.1
  cache_write: 2.5
