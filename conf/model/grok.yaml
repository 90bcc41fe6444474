provider: openai-api/xai
name: grok-4.6
label: grok
family: grok
base_url: https://api.x.ai/v1
key: XAI_API_KEY
settings:
  reasoning_effort: high
price:  # dollars a million tokens
  source: litellm 1.115.1's price list, read 2027-01-02
  input: 2
  output: 6
  cache_read: 0.5
  above:
    200000: {input: 4, output: 12, cache_read: 1}
