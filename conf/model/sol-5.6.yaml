provider: openai
name: gpt-5.6-sol
label: sol-5.6
family: gpt
base_url: null
key: OPENAI_API_KEY
settings:
  reasoning_effort: high
price:  # dollars a million tokens
  source: litellm 1.115.1's price list, read 2027-01-02
  input: 5
  output: 30
  cache_read: 0.5
  cache_write: 6.25
  above:
    272000: {input: 10, output: 45, cache_read: 1, cache_write: 12.5}
