"""Calls the SQL functions from PySpark, and compares them with a folder that solve --metrics wrote."""

import sys

from pyspark.errors import AnalysisException
from pyspark.sql import SparkSession

spark = SparkSession.builder.getOrCreate()
results = spark.read.parquet(f"{sys.argv[1]}/results").repartition(4)
rows = results.selectExpr(
    "*",
    "ricochet.moves(split(board, '\n')) as moves_again",
    "ricochet.solve(board) as solved",
    "ricochet.metrics(board, 'stop') as measured",
    "ricochet.grade(board, coalesce(path, 'unreachable')) as grade",
).collect()
for row in rows:
    assert row.moves_again == row.moves and row.grade == "optimal", row
    assert all(row[name] == value for name, value in (row.solved.asDict() | row.measured.asDict()).items()), row

odd = spark.sql("select ricochet.moves(null), ricochet.solve('RR').reason, ricochet.moves('RG.', 'pass')").first()
assert tuple(odd) == (None, "robot_count", 1), odd

try:
    results.selectExpr("ricochet.moves(height)")
    raise AssertionError("an int was taken for a board")
except AnalysisException as error:
    assert "board must be a string or an array of strings, not int" in str(error), error

print(f"checked {len(rows)} boards")
