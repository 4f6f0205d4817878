<?xml version="1.0" encoding="UTF-8"?>
<HealthData locale="en_JP">
 <ExportDate value="2026-03-04 18:00:00 +0900"/>
 <Record type="HKQuantityTypeIdentifierStepCount" sourceName="iPhone" unit="count" value="300" startDate="2026-03-02 01:00:00 +0900" endDate="2026-03-02 01:10:00 +0900"/>
 <Record type="HKQuantityTypeIdentifierStepCount" sourceName="iPhone" unit="count" value="2000" startDate="2026-03-02 08:00:00 +0900" endDate="2026-03-02 08:20:00 +0900"/>
 <Record type="HKQuantityTypeIdentifierStepCount" sourceName="Apple Watch" unit="count" value="2100" startDate="2026-03-02 08:00:00 +0900" endDate="2026-03-02 08:20:00 +0900"/>
 <Record type="HKQuantityTypeIdentifierStepCount" sourceName="iPhone" unit="count" value="400" startDate="2026-03-03 00:30:00 +0900" endDate="2026-03-03 00:40:00 +0900"/>
 <Record type="HKQuantityTypeIdentifierStepCount" sourceName="Apple Watch" unit="count" value="5000" startDate="2026-03-04 12:00:00 +0900" endDate="2026-03-04 13:00:00 +0900"/>
 <Record type="HKQuantityTypeIdentifierDietaryCaffeine" sourceName="Tea Diary" unit="mg" value="40" startDate="2026-03-02 15:00:00 +0900" endDate="2026-03-02 15:00:00 +0900"/>
 <Record type="HKQuantityTypeIdentifierDietaryCaffeine" sourceName="Tea Diary" unit="mg" value="80" startDate="2026-03-04 13:00:00 +0900" endDate="2026-03-04 13:00:00 +0900"/>
</HealthData>
