"""The pages for people: Swagger UI at /docs, and the game at /."""

from fastapi import FastAPI


def add_pages(app: FastAPI) -> None:
    pass
