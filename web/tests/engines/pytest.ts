/** Runs pytest on Pyodide. It is given the folders of the packages, the project and the course files, and then options. */

import { loadPyodide } from "pyodide";

const [packages, project, course, ...options] = Deno.args;
const python = await loadPyodide({
  env: { PYTHONPATH: "/packages", PYTHONDONTWRITEBYTECODE: "1", COURSE_FILES: "/course" },
});
for (const [path, folder] of Object.entries({ "/packages": packages, "/project": project, "/course": course })) {
  if (folder) python.mountNodeFS(path, folder);
}
python.FS.chdir("/project");
python.runPython("import importlib; importlib.invalidate_caches()");
Deno.exit(Number(python.pyimport("pytest").main(python.toPy(options))));
