"""The same as duckdb.sql, in Spark: spark.py FOLDER, whose subfolder days/ has each person's `genki export --daily`."""

import sys

from pyspark.sql import SparkSession, Window
from pyspark.sql import functions as sql

COLUMNS = "person STRING, date DATE, measure STRING, value DOUBLE, unit STRING"


def main(folder: str) -> None:
    spark = SparkSession.builder.appName("Weekly means").getOrCreate()
    files = spark.read.csv(f"{folder}/days", schema=COLUMNS, header=True, escape='"', mode="FAILFAST")
    files.write.parquet(f"{folder}/spark-days.parquet", mode="overwrite")
    days = spark.read.parquet(f"{folder}/spark-days.parquet")

    # A person's last day ends at the hour of their export, so it is left out.
    last_day = sql.max("date").over(Window.partitionBy("person"))
    whole_days = days.withColumn("last", last_day).where("date < last")

    # Each person weighs the same, however many days they have. Weeks begin on Monday.
    week = sql.trunc("date", "week").alias("week")
    personal_weeks = whole_days.groupBy("measure", "unit", "person", week).agg(sql.avg("value").alias("mean"))
    weeks = personal_weeks.groupBy("measure", "unit", "week").agg(
        sql.count("*").alias("people"), sql.avg("mean").alias("mean")
    )
    weeks.coalesce(1).orderBy("measure", "unit", "week").write.csv(
        f"{folder}/spark-weeks", header=True, mode="overwrite"
    )


if __name__ == "__main__":
    main(sys.argv[1])
