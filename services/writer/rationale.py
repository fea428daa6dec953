"""The editor's note: why this story, why now, and what it beat."""

from services.writer.commission import Commission


def rationale(job: Commission) -> str:
    rivals = "; ".join(f"“{rival.title}”" for rival in job.selection.rivals[:2])
    beat = f"It ran ahead of {rivals}." if rivals else "It stood alone on the desk."
    broke = f"{job.candidate.broke_at:%A at %H:%M} UTC"
    return f"{job.selection.reason} The first report that reached the desk is from {broke}. {beat}"
