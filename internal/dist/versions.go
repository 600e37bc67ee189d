package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// This file turns a version, which may be a tag, a commit's hash or any word, into what each system accepts.

var (
	// Four digits fit in the 16 bits that Windows has for each number, and are fewer than a hash has.
	numberedVersion = regexp.MustCompile(`^(\d{1,4})(?:\.(\d{1,4}))?(?:\.(\d{1,4}))?([-+.].*)?$`)
	// git describes a commit after a tag as in 1.2.0-3-gabc1234.
	commitsAfterTag = regexp.MustCompile(`-(\d+-g[0-9a-f]+)$`)
)

// splitVersion returns the major, minor and patch numbers, which are 0 where there are none, and what follows them.
func splitVersion(version string) (numbers [3]uint16, rest string) {
	parts := numberedVersion.FindStringSubmatch(version)
	if parts == nil {
		return numbers, "+" + version
	}
	for i := range numbers {
		// Only a missing number fails, and that gives 0.
		number, _ := strconv.ParseUint(parts[1+i], 10, 16)
		numbers[i] = uint16(number)
	}
	return numbers, parts[4]
}

// plainVersion is three numbers and nothing else.
func plainVersion(version string) string {
	numbers, _ := splitVersion(version)
	return fmt.Sprintf("%d.%d.%d", numbers[0], numbers[1], numbers[2])
}

// packageVersion is for dpkg and rpm, which sort a tilde before the release and a plus after it.
func packageVersion(version string) string {
	_, rest := splitVersion(version)
	rest = commitsAfterTag.ReplaceAllString(rest, "+$1")
	if candidate, is := strings.CutPrefix(rest, "-"); is {
		rest = "~" + candidate
	}
	return plainVersion(version) + strings.ReplaceAll(rest, "-", ".")
}
