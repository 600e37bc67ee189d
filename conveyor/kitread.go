package conveyor

import (
	"strconv"
	"strings"
)

// ParseKit reads a list of parts, such as "2 corner, bar, ess".
func ParseKit(text string) (Kit, error) {
	var kit Kit
	for item := range strings.SplitSeq(text, ",") {
		number, name, _ := strings.Cut(strings.TrimSpace(item), " ")
		count, err := strconv.Atoi(number)
		if err != nil {
			count, name = 1, number
		}
		shape, err := ParseShape(name)
		if err != nil {
			return Kit{}, err
		}
		kit[shape] += count
	}
	return kit, nil
}
