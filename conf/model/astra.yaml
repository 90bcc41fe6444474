provider: openai
name: gpt-6-astra
label: astra
family: gpt
base_url: null
key: OPENAI_API_KEY
settings:
  reasoning_effort: high
price:  # dollars a million tokens
  source: litellm 1.115.1's price list, read 2027-01-02
  input: 10
  output: 50
  cache_read: 1
  cache_write: 12.5
  above:
    272000: {input: 20, output: 75, cache_read: 2, cache_write: 25}
