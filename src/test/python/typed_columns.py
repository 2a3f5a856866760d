"""Prints the types and values that DuckDB finds in some columns of an output folder's results."""

import sys

import duckdb

folder, *columns = sys.argv[1:]
duckdb.sql("set TimeZone = 'UTC'")
results = duckdb.read_parquet(f"{folder}/results/*.parquet")
for column in columns:
    kind, values = duckdb.sql(f"select first(typeof({column})), list({column}::text) from results").fetchone()
    print(kind, *values, sep=" | ")
