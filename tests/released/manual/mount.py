from contextlib import asynccontextmanager

from fastapi import FastAPI

from app.main import create_app

tapis = create_app()


@asynccontextmanager
async def lifespan(_):
    async with tapis.router.lifespan_context(tapis):
        yield


site = FastAPI(lifespan=lifespan)
site.mount("/jeux", tapis)
