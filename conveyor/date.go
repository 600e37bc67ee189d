package conveyor

import (
	"fmt"
	"regexp"
	"strconv"
)

// This file is the calendar, since the rules may not import package time.

// A date has one spelling, since its text is the seed.
var datePattern = regexp.MustCompile(`^(\d{4})-(\d\d)-(\d\d)$`)

// weekdayOf returns 0 for a Monday and 6 for a Sunday.
func weekdayOf(date string) (int, error) {
	fields := datePattern.FindStringSubmatch(date)
	if fields == nil {
		return 0, fmt.Errorf("%.40q is not a date; write the year, the month and the day, as in 2026-12-25", date)
	}
	// The pattern lets only digits through.
	year, _ := strconv.Atoi(fields[1])
	month, _ := strconv.Atoi(fields[2])
	day, _ := strconv.Atoi(fields[3])
	switch {
	case year == 0:
		return 0, fmt.Errorf("%q is not a date; the years start at 0001", date)
	case month < 1 || month > 12:
		return 0, fmt.Errorf("%q is not a date; the months run from 01 to 12", date)
	case day < 1 || day > daysInMonth(year, month):
		return 0, fmt.Errorf("%q is not a date; that month's days run from 01 to %d", date, daysInMonth(year, month))
	}
	// Count the days since 0001-01-01, which was a Monday.
	days := 365*(year-1) + leapYearsUpTo(year-1) + day - 1
	for earlier := 1; earlier < month; earlier++ {
		days += daysInMonth(year, earlier)
	}
	return days % 7, nil
}

func leapYearsUpTo(year int) int { return year/4 - year/100 + year/400 }

func daysInMonth(year, month int) int {
	switch month {
	case 2:
		return 28 + leapYearsUpTo(year) - leapYearsUpTo(year-1)
	case 4, 6, 9, 11:
		return 30
	}
	return 31
}
