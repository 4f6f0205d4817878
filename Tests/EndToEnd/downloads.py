"""Small made-up downloads of each maker, all of 1 May 2024 in New York, as {path: text or bytes}."""

import contextlib
import json
import sqlite3

# 2024-05-01 12:00 UTC.
NOON = 1_714_564_800_000
MINUTE = 60_000
HOUR = 60 * MINUTE


def as_text(files):
    return {path: text if isinstance(text, (str, bytes)) else json.dumps(text) for path, text in files.items()}


def fitbit():
    def part(time, level, seconds):
        return {"dateTime": f"2024-05-01T{time}:00.000", "level": level, "seconds": seconds}

    night = {
        "logId": 1,
        "dateOfSleep": "2024-05-01",
        "startTime": "2024-05-01T00:00:00.000",
        "duration": 3 * HOUR,
        "levels": {
            "data": [part("00:00", "light", 7200), part("02:00", "deep", 3600)],
            "shortData": [part("02:10", "wake", 60)],
        },
    }
    walk = {"logId": 2, "activityName": "Walk", "startTime": "05/01/24 12:00:00", "duration": 10 * MINUTE}
    old, new = "Fitbit/Global Export Data/", "Fitbit/Physical Activity_GoogleData/"
    return as_text(
        {
            "Fitbit/Your Profile/Profile.csv": "full_name,email_address,timezone,stride_length_walking,weight_unit\n"
            "Test Person,me@example.com,America/New_York,70,METRIC\n",
            old + "steps-2024-05-01.json": [
                {"dateTime": "05/01/24 12:00:00", "value": "100"},
                {"dateTime": "05/01/24 12:01:00", "value": "0"},
                {"dateTime": "05/03/24 03:00:00", "value": "7"},
            ],
            new + "steps_2024-05-01.csv": "timestamp,steps,data source\n2024-05-01T12:00:00Z,100,Inspire\n"
            "2024-05-01T12:00:00Z,90,Phone\n2024-05-02T03:59:00Z,20,Inspire\n",
            old + "distance-2024-05-01.json": [{"dateTime": "05/01/24 12:00:00", "value": "7550"}],
            old + "calories-2024-05-01.json": [{"dateTime": "05/01/24 00:30:00", "value": "1.5"}],
            old + "heart_rate-2024-05-01.json": [
                {"dateTime": "05/01/24 12:00:05", "value": {"bpm": 70, "confidence": 2}}
            ],
            new + "heart_rate_2024-05-01.csv": "timestamp,beats per minute\n2024-05-01T12:00:05Z,70.0\n",
            old + "resting_heart_rate-2024-05-01.json": [
                {"dateTime": "04/30/24 00:00:00", "value": {"date": None, "value": 0, "error": 0}},
                {"dateTime": "05/01/24 00:00:00", "value": {"date": "05/01/24", "value": 55, "error": 9}},
            ],
            new + "daily_heart_rate_variability.csv": "timestamp,average heart rate variability milliseconds\n"
            "2024-05-01T00:00:00Z,29.2\n",
            old + "weight-2024-05-01.json": [
                {"logId": 3, "weight": 150, "bmi": 23.5, "date": "05/01/24", "time": "23:59:59"}
            ],
            old + "sleep-2024-04-02.json": [night],
            old + "sleep-2024-05-01.json": [night],
            old + "exercise-0.json": [{**walk, "distance": 0.5, "distanceUnit": "Kilometer"}],
            new + "gps_location_2024-05-01.csv": "timestamp,latitude,longitude\n2024-05-01T12:00:00Z,40.7,-74\n"
            "2024-05-01T12:05:00Z,40.704,-74\n2024-05-01T18:00:00Z,41.2345,-74\n",
            old + "altitude-2024-05-01.json": [{"dateTime": "05/01/24 12:00:00", "value": "10"}],
            "Fitbit/Other/me@example.com_badges.csv": "Date,Steps (count)\n2024-05-01,99999\n",
        }
    )


def google_fit():
    def stream(name, *values, minutes=0):
        times = {"startTimeNanos": NOON * 10**6 + 7, "endTimeNanos": (NOON + minutes * MINUTE) * 10**6 + 7}
        point = {**times, "fitValue": [{"value": {"fpVal": value}} for value in values]}
        return {"Data Source": name, "Data Points": [point]}

    merged = "derived:com.google.{}:com.google.android.gms:{}".format
    ride = {"fitnessActivity": "biking", "startTime": "2024-05-01T20:00:00Z", "endTime": "2024-05-01T21:00:00Z"}
    return as_text(
        {
            "Fit/Dagelijks/Dagelijks.csv": "Date,Distance (m),Low latitude (deg),Step count,Walking duration (ms)\n"
            "2024-05-01,22000,41.2345,3000,1\n",
            "Fit/Dagelijks/2024-05-01.csv": "Start time,End time,Calories (kcal),Step count\n"
            "08:00:00.000-04:00,08:15:00.000-04:00,20,900\n23:45:00.000-04:00,00:00:00.000-04:00,16,50\n",
            "Fit/Alle/derived(1).json": stream(merged("step_count.delta", "estimated_steps"), 900, minutes=10),
            "Fit/Alle/derived(2).json": stream(merged("step_count.delta", "merge_step_deltas"), 9000, minutes=10),
            "Fit/Alle/derived(3).json": stream(merged("blood_pressure", "merged"), 120, 80),
            "Fit/Sessies/a.json": {
                **ride,
                "aggregate": [{"metricName": "com.google.distance.delta", "floatValue": 20_000}],
            },
            "Fit/Sessies/b.json": {
                "fitnessActivity": "sleep",
                "startTime": "2024-05-01T04:00:00Z",
                "endTime": "2024-05-01T10:00:00Z",
            },
        }
    )


def garmin():
    day = {
        "calendarDate": "2024-05-01",
        "totalSteps": 9000,
        "restingHeartRate": 45,
        "currentDayRestingHeartRate": 44,
        "floorsAscendedInMeters": 12.192,
        "wellnessStartTimeGmt": "2024-05-01T04:00:00.0",
        "wellnessStartTimeLocal": "2024-05-01T00:00:00.0",
    }
    nap = {
        "napTimeSec": 600,
        "napStartTimestampGMT": "2024-05-01T18:00:00.0",
        "napEndTimestampGMT": "2024-05-01T18:10:00.0",
    }
    night = {
        "calendarDate": "2024-05-01",
        "sleepStartTimestampGMT": "2024-05-01T04:00:00.0",
        "sleepEndTimestampGMT": "2024-05-01T11:00:00.0",
        "deepSleepSeconds": 3600,
        "lightSleepSeconds": 18_000,
        "napList": [nap],
    }
    run = {"activityType": "running", "beginTimestamp": NOON, "duration": HOUR, "distance": 1e6, "calories": 2095}
    pressure = {"metaData": {"calendarDate": [2024, 5, 1, 7, 5]}, "bloodPressure": {"systolic": 120, "diastolic": 80}}
    weight = {"metaData": {}, "weight": {"weight": 70_500, "timestampGMT": "2024-05-01T11:00:00.1"}}
    return as_text(
        {
            "DI_CONNECT/A/UDSFile_1.json": [day],
            "DI_CONNECT/W/1_sleepData.json": [{"retro": False}, night],
            "DI_CONNECT/W/1_userBioMetrics.json": [{"metaData": {}}, weight],
            "DI_CONNECT/W/BloodPressureFile_1.json": [pressure],
            "DI_CONNECT/F/me@example.com_0_summarizedActivities.json": [{"summarizedActivitiesExport": [run]}],
        }
    )


def samsung():
    def table(kind, header, *rows):
        return {
            f"com.samsung.{kind}.2024.csv": f"\ufeffcom.samsung.{kind},6307003,6\n{header}\n" + ",\n".join([*rows, ""])
        }

    times = "start_time,com.samsung.health.x.end_time,time_offset"
    minute = "2024-05-01 12:00:00.000,2024-05-01 12:01:00.000,UTC-0400"
    midnight = NOON - 12 * HOUR
    route = [{"start_time": NOON + step * 20_000, "latitude": 40.7 + step / 1e4, "longitude": -74} for step in range(3)]
    return as_text(
        table("shealth.step_daily_trend", "source_type,count,day_time", f"-2,4000,{midnight}", f"0,3900,{midnight}")
        | table("shealth.tracker.pedometer_step_count", f"{times},count", f"{minute},80", f"{minute},100")
        | table("shealth.sleep", times, "2024-05-01 04:00:00.000,2024-05-01 06:00:00.000,UTC-0400")
        | table(
            "health.sleep_stage", f"{times},stage", "2024-05-01 04:00:00.000,2024-05-01 04:30:00.000,UTC-0400,40001"
        )
        | table("shealth.tracker.oxygen_saturation", f"{times},spo2", f"{minute},96")
        | table(
            "shealth.tracker.heart_rate",
            f"{times},heart_rate,binning_data",
            f"{minute},62,c.binning_data.json",
            "2024-05-01 15:00:00.000,2024-05-01 15:00:00.000,UTC-0400,86,",
        )
        | table("shealth.exercise", f"{times},exercise_type,distance", f"{minute},1002,200")
        | table("shealth.exercise.weather", f"{times},latitude", f"{minute},41.2345")
        | {
            "jsons/a/a.com.samsung.health.exercise.location_data.json": route,
            "jsons/c/c.binning_data.json": [
                {"start_time": NOON + step * MINUTE, "heart_rate": rate, "heart_rate_max": 99}
                for step, rate in enumerate([60, 64])
            ],
            "jsons/b/b.binning_data.json": [{"start_time": NOON, "sdnn": 50, "rmssd": 40}],
        }
    )


def oura():
    return {
        "App Data/dailyactivity.csv": "day;steps;equivalent_walking_distance;active_calories\n2024-05-01;8000;7000;300\n",
        "App Data/sleepmodel.csv": "day;bedtime_start;bedtime_end;total_sleep_duration;deep_sleep_duration;"
        "light_sleep_duration;sleep_phase_5_min;average_hrv;average_breath;average_heart_rate;type\n"
        f"2024-05-01;2024-05-01T00:00:00-04:00;2024-05-01T04:00:00-04:00;14000;3500;10500;{'1' * 12}{'2' * 36};"
        "61;14.625;50.5;long_sleep\n"
        "2024-05-01;2024-05-01T13:00:00-04:00;2024-05-01T14:00:00-04:00;3000;0;3000;;9;;;deleted\n",
        "App Data/dailyspo2.csv": 'day;spo2_percentage\n2024-05-01;"{""average"": 96.5}"\n',
    }


def withings():
    return {
        "aggregates_steps.csv": "Datum,Wert\n2024-05-02,0\n2024-05-01,1000\n",
        "raw_tracker_steps.csv": 'start,duration,value\n2024-05-02T05:00:00+02:00,"[60,60]","[300,300]"\n'
        "2024-05-02T05:00:30+02:00,[60],[500]\n",
        "sleep.csv": "von,bis,Leicht (s),Tief (s),REM (s),Wach (s)\n"
        "2024-05-01T00:00:00-04:00,2024-05-01T06:00:00-04:00,10000,5000,3000,600\n",
        "weight.csv": "Datum,Gewicht (kg),Fettmasse (kg),Knochen (kg),Muskeln (kg),Wasser (kg),Kommentare\n"
        "2024-05-01 23:30:00,80,20,,,,\n",
        "raw_tracker_calories-earned.csv": "start,duration,value\n2024-05-01T18:00:00+02:00,[60],[4.5]\n",
        "raw_bed_sleep-state.csv": 'start,duration,value\n2024-05-01T06:00:00+02:00,"[600,900]","[0,2]"\n',
        "activities.csv": "von,bis,von (manuell),bis (manuell),Zeitzone,Art,Daten,GPS,Geändert\n"
        '2024-05-01T08:00:00-04:00,2024-05-01T08:10:00-04:00,,,America/New_York,Running,"{""distance"":900}",,\n',
        "raw_location_latitude.csv": "start,duration,value\n2024-05-01T20:00:00+02:00,[1],[41.2345]\n"
        '2024-05-01T14:00:00+02:00,"[60,60,60]","[40.7,40.701,40.702]"\n',
        "raw_location_longitude.csv": 'start,duration,value\n2024-05-01T14:00:00+02:00,"[60,60]","[-74,-74]"\n'
        "2024-05-01T20:00:00+02:00,[1],[-74]\n",
        "height.csv": "Date,Height (in),Comments\n2024-05-01 07:00:00,5' 10'',\n",
        "bp.csv": "Datum,Puls,Systole,Diastole,Kommentare\n2024-05-01 07:00:00,60,,,\n2024-05-01 08:00:00,70,120,80,\n",
    }


def health_connect(more=""):
    common = "row_id INTEGER PRIMARY KEY, app_info_id, start_time, end_time, last_modified_time, start_zone_offset"
    script = f"""
        CREATE TABLE steps_record_table ({common}, count);
        CREATE TABLE application_info_table (row_id, package_name);
        CREATE TABLE health_data_category_priority_table (health_data_category, app_id_priority_order);
        CREATE TABLE distance_record_table ({common}, distance);
        CREATE TABLE active_calories_burned_record_table ({common}, energy);
        CREATE TABLE weight_record_table (app_info_id, time, weight);
        CREATE TABLE exercise_session_record_table ({common}, exercise_type);
        CREATE TABLE exercise_route_table (parent_key, timestamp_millis, latitude, longitude);
        CREATE TABLE sleep_session_record_table ({common});
        CREATE TABLE sleep_stages_table (parent_key, stage_start_time, stage_end_time, stage_type);
        CREATE TABLE heart_rate_record_table ({common});
        CREATE TABLE heart_rate_record_series_table (parent_key, epoch_millis, beats_per_minute);
        CREATE TABLE ovulation_test_record_table (row_id);
        INSERT INTO application_info_table VALUES (1, 'com.alpha'), (2, 'com.zulu');
        INSERT INTO health_data_category_priority_table VALUES (1, '2,1'), (5, '1,2');
        INSERT INTO steps_record_table VALUES
            (1, 1, {NOON}, {NOON + 10 * MINUTE}, 1, -14400, 500),
            (2, 2, {NOON}, {NOON + 10 * MINUTE}, 1, -14400, 600),
            (3, 2, {NOON + 5 * MINUTE}, {NOON + 15 * MINUTE}, 2, -14400, 100);
        INSERT INTO distance_record_table VALUES (1, 2, {NOON + HOUR}, {NOON + 2 * HOUR}, 1, -14400, 20000),
            (2, 2, {NOON}, {NOON + 10 * MINUTE}, 1, -14400, 400);
        INSERT INTO active_calories_burned_record_table VALUES (1, 2, {NOON + HOUR}, {NOON + 2 * HOUR}, 1, -14400, 450000);
        INSERT INTO weight_record_table VALUES (1, {NOON}, 70500);
        INSERT INTO exercise_session_record_table VALUES (7, 2, {NOON + HOUR}, {NOON + 2 * HOUR}, 1, -14400, 4);
        INSERT INTO exercise_route_table VALUES (7, {NOON + HOUR}, 40.7, -74), (7, {NOON + 2 * HOUR}, 40.8, -74);
        INSERT INTO sleep_session_record_table VALUES (1, 1, {NOON - 8 * HOUR}, {NOON - 6 * HOUR}, 1, -14400),
            (2, 2, {NOON - 8 * HOUR}, {NOON - 6 * HOUR}, 1, -14400);
        INSERT INTO sleep_stages_table VALUES (1, {NOON - 8 * HOUR}, {NOON - 7 * HOUR}, 5),
            (1, {NOON - 7 * HOUR}, {NOON - 6 * HOUR}, 1);
        INSERT INTO heart_rate_record_table VALUES (4, 1, {NOON}, {NOON + MINUTE}, 1, -14400);
        INSERT INTO heart_rate_record_series_table VALUES (4, {NOON}, 66);
        INSERT INTO ovulation_test_record_table VALUES (1);
        {more}
    """
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        database.executescript(script)
        return {"health_connect_export.db": database.serialize()}
