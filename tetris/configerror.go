package tetris

import (
	"fmt"
	"slices"
	"strings"
)

// A ConfigError says which part of a Config is wrong.
type ConfigError struct {
	// Option is the part's name in lower case, such as "mode" or "lock-delay".
	Option string
	Cause  string
}

// Error returns the cause, which names the option and its valid values.
func (e *ConfigError) Error() string { return e.Cause }

// checkChoice returns an error unless value is among the valid ones.
// The scope is empty, or says when they apply, as in " under master rules".
func checkChoice[V ~string | ~int](option string, value V, valid []V, scope string) error {
	if slices.Contains(valid, value) {
		return nil
	}
	names := make([]string, len(valid))
	for i, v := range valid {
		names[i] = fmt.Sprint(v)
	}
	given := fmt.Sprint(value)
	cause := fmt.Sprintf("%s %.40q is not valid%s; choose from %s", option, given, scope, strings.Join(names, ", "))
	return &ConfigError{option, cause}
}

// checkRange is checkChoice for a number.
func checkRange[N ~int](option string, value, lowest, highest N, scope string) error {
	if value >= lowest && value <= highest {
		return nil
	}
	cause := fmt.Sprintf("%s %d is not valid%s; choose from %d to %d", option, value, scope, lowest, highest)
	if lowest == highest {
		cause = fmt.Sprintf("%s %d is not valid%s; it can only be %d", option, value, scope, lowest)
	}
	return &ConfigError{option, cause}
}
