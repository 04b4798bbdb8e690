"""What the OpenAPI document says beyond what FastAPI finds by itself."""
