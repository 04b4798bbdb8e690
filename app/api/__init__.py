"""The HTTP layer: routes, schemas and problems. Internal; its contract is the OpenAPI file."""
