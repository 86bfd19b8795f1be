"""Every table as CSV and JSON."""

from functools import partial

from cubecards.formats.tables import write_table
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job


def data_jobs(project: Project) -> list[Job]:
    def files(name: str | None, _: Files) -> Files:
        table = project.table(name)
        return {
            f"data/{table.name}.csv": write_table(table, "csv"),
            f"data/{table.name}.json": write_table(table, "json"),
        }

    return [Job(f"data/{name}", partial(files, name)) for name in project.table_names()]
