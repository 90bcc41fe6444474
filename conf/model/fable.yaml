provider: anthropic
name: claude-fable-5-1
label: fable
family: claude
base_url: null
key: ANTHROPIC_API_KEY
settings:
  reasoning_effort: high
price:  # dollars a million tokens
  source: litellm 1.115.1's price list, read 2027-01-02
  input: 10
  output: 50
  cache_read: 0.25
  cache_write: 12.5
