# Any OpenAI-compatible server: vLLM, Ollama, llama.cpp.
provider: openai-api/local
name: ???
base_url: ???
key: LOCAL_API_KEY
key_optional: true
settings:
  temperature: null
  max_tokens: null
price: null
