"""The notebook, search and the story's recap."""

from fastapi import APIRouter

router = APIRouter()
