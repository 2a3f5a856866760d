"""Uses Ricochet from PySpark, as a pipeline would, and compares with a folder that solve --metrics wrote.

Arguments: that folder, its input, and a JSON file of commands for the jar's main class. The session has the catalogs
`ricochet` and `lake`, which is Iceberg's. Its own catalog is Delta's.
"""

import json
import subprocess
import sys
from pathlib import Path

from py4j.protocol import Py4JJavaError
from pyspark.errors import AnalysisException
from pyspark.sql import Observation, SparkSession
from pyspark.sql.functions import expr

folder, boards, commands = sys.argv[1:]
spark = SparkSession.builder.getOrCreate()
jvm = spark.sparkContext._jvm
solved = spark.read.parquet(f"{folder}/results")


def main(*words):
    arguments = spark.sparkContext._gateway.new_array(jvm.String, len(words))
    for i, word in enumerate(words):
        arguments[i] = word
    jvm.ricochet.cli.Main.main(arguments)


def same(found, expected):
    assert found.dtypes == expected.dtypes, (found.dtypes, expected.dtypes)
    assert sorted(found.collect()) == sorted(expected.collect())


def functions():
    rows = solved.repartition(2).selectExpr(
        "*",
        "ricochet.moves(board) as of_text",
        "ricochet.moves(split(board, '\n')) as of_rows",
        "ricochet.solve(board) as solved",
        "ricochet.metrics(board, 'stop') as measured",
        "ricochet.grade(board, ricochet.answer('Answer: ' || coalesce(path, 'no solution'))) as grade",
    )
    for row in rows.collect():
        assert row.of_text == row.of_rows == row.moves and row.grade == "optimal", row
        assert all(row[name] == value for name, value in (row.solved.asDict() | row.measured.asDict()).items()), row

    solved.createTempView("solved")
    grouped = spark.sql("select ricochet.moves(board) moves, count(*) n from solved group by ricochet.moves(board)")
    same(grouped, spark.sql("select moves, count(*) n from solved group by moves"))
    odd = spark.sql(
        "select ricochet.moves(null), ricochet.solve('RR').reason, ricochet.moves('RG.', 'pass'),"
        " ricochet.board('23', '0123'), ricochet.robots.moves('RG./..H')"
    ).first()
    assert tuple(odd) == (None, "robot_count", 1, "RG", 2), odd
    try:
        solved.selectExpr("ricochet.moves(height)")
        raise AssertionError("an int was taken for a board")
    except AnalysisException as error:
        assert "board must be a string or an array of strings, not int" in str(error), error


def streaming():
    """The manual's recipe, in which a broken line counts as invalid."""
    Path("lines").mkdir()
    Path("lines/a.jsonl").write_text(Path(boards).read_text() + '{"id": "cut", "boa\nprose\n{"id": "none"}\n')
    record = expr("from_json(string(value), 'id string, board array<string>')")
    stream = spark.readStream.text("lines").select(record.alias("record"))
    results = stream.selectExpr("record.id", "ricochet.solve(coalesce(record.board, array(''))) r").select("id", "r.*")
    query = results.writeStream.format("memory").queryName("streamed")
    query.option("checkpointLocation", "checkpoint").trigger(availableNow=True).start().awaitTermination()

    same(spark.table("streamed").where("status != 'invalid'").select("id", "moves"), solved.select("id", "moves"))
    assert spark.table("streamed").where("status = 'invalid'").count() == 3


def iceberg():
    kept = {
        "level": "height * width",
        "seen": "timestamp '2026-12-01 10:00:00' + make_dt_interval(height)",
        "price": "cast(obstacles / 4 as decimal(20, 2))",
        "tags": "array(status, reason)",
        "author": "named_struct('name', id, 'since', date '2020-02-29')",
    }
    expected = solved.selectExpr("id", "moves", "path", "board", *(f"{sql} as {name}" for name, sql in kept.items()))
    expected.selectExpr("id", "split(board, '\n') grid", *kept).writeTo("lake.db.boards").create()
    options = {"boardField": "grid", "keep": ",".join(kept)}

    spark.read.format("ricochet").options(table="lake.db.boards", **options).load().writeTo("lake.db.results").create()
    spark.table("lake.db.boards").write.format("ricochet").options(**options).save("written")
    main("solve", "--table", "lake.db.boards", "--board-field", "grid", "--keep", options["keep"], "--output", "run")
    for out in "written", "run":
        spark.read.parquet(f"{out}/results").writeTo("lake.db.results").append()

    same(spark.table("lake.db.results").select(expected.columns), expected.union(expected).union(expected))


def delta():
    """After an update, the folder still holds the file with the old row. Only the table's log tells them apart."""
    rows = spark.sql("select * from values ('a', 'RG', 'New York'), ('b', 'RG.', 'New York') t(id, board, city)")
    rows.write.format("delta").partitionBy("city").saveAsTable("boards")
    spark.sql("update boards set board = 'R./.G' where id = 'b'")

    main("solve", "--table", "boards", "--keep", "city", "--output", "updated")

    found = spark.read.parquet("updated/results").select("id", "moves", "city")
    assert sorted(found.collect()) == [("a", 1, "New York"), ("b", 2, "New York")], found.collect()


def versions():
    """Where Spark 3.5 and 4 differ: very old dates, observations, the nodes of a plan, and Parquet's types."""
    seen = Observation()
    frame = spark.sql("select 'RG' board, date'0001-01-01' day, timestamp'1500-01-01 10:00:00' at from range(3)")
    frame.observe(seen, expr("count(*) n")).write.format("ricochet").options(keep="day,at", goalRule=None).save("old")

    assert seen.get == {"n": 3}, seen.get
    kept = spark.read.format("ricochet").option("keep", "day,at").load("old").selectExpr("string(day)", "string(at)")
    assert tuple(kept.first()) == ("0001-01-01", "1500-01-01 10:00:00"), kept.first()
    try:
        spark.read.format("ricochet").load("old").write.format("ricochet").mode("overwrite").save("old")
        raise AssertionError("a folder was replaced by a frame that reads it")
    except Py4JJavaError as error:
        assert "would replace" in error.java_exception.getMessage(), error

    odd = Path(__file__).parent / "../resources/parquet/unused-types.parquet"
    first = spark.read.format("ricochet").options(idField="key", keep="at").load(str(odd.resolve())).first()
    assert (first.id, first.at) == ("ff000000-0000-0000-0000-000000000080", "09:00:00"), first


def files():
    same(spark.read.format("ricochet").option("metrics", True).load(boards), solved)
    spark.sql(f"create temporary view lazy using ricochet options (path '{boards}')")
    same(spark.sql("select id, path from lazy"), solved.select("id", "path"))


def kryo():
    """The session's serializer is Kryo, which brings the values back from the executors."""
    core = jvm.ricochet.core
    solver, board = core.Solver(core.GoalRule.PASS), core.Board.parse("RG.")
    metrics = solver.measure(board)
    values = jvm.java.util.ArrayList([solver, board, metrics, core.Symbols.of("0123")])
    copies = spark.sparkContext._jsc.parallelize(values, 1).collect()
    assert copies[0].measure(copies[1]).equals(metrics) and copies[2].equals(metrics)
    assert metrics.solution().moves() == 1 and copies[3].toString() == "0123"


def main_class():
    for command in json.loads(Path(commands).read_text()):
        main(*command)
    try:
        main("solve", "missing", "--output", "nowhere")
        raise AssertionError("a missing input was taken")
    except Py4JJavaError as error:
        assert "missing" in error.java_exception.getMessage(), error
    assert spark.range(3).count() == 3


def connect():
    """A client with no JVM and no jar of its own."""
    client = """if True:
        import sys
        from pyspark.sql import SparkSession
        spark = SparkSession.builder.remote(sys.argv[1]).getOrCreate()
        results = spark.read.format("ricochet").load(sys.argv[2])
        print(results.where("ricochet.moves(board) = moves and ricochet.solve(board).path <=> path").count())"""
    address = f"sc://127.0.0.1:{spark.conf.get('spark.connect.grpc.binding.port')}"
    counted = subprocess.check_output([sys.executable, "-c", client, address, boards], env={}, text=True)
    assert int(counted) == solved.count(), counted


checks = [functions, streaming, iceberg, delta, versions, files, kryo, main_class]
for check in checks + ([connect] if spark.version >= "4" else []):
    check()
    print("checked", check.__name__, flush=True)
# The Connect server would keep the JVM alive.
spark.stop()
