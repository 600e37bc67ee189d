package protocol

import (
	"encoding/json"
	"errors"
	"fmt"
)

// A field is one member of a JSON object, bound to the variable that holds its value.
//
// Struct tags would not do. They take "Type" for "type", cannot tell a missing number from 0, and give errors
// that speak of Go.
type field struct {
	name string
	// wanted says what the value must be, for an error.
	wanted     string
	isRequired bool
	read       func(json.RawMessage) error
	write      func() ([]byte, error)
}

func optional[T any](name, wanted string, value *T) field {
	return field{
		name:   name,
		wanted: wanted,
		read:   func(text json.RawMessage) error { return json.Unmarshal(text, value) },
		write:  func() ([]byte, error) { return json.Marshal(value) },
	}
}

func required[T any](name, wanted string, value *T) field {
	f := optional(name, wanted, value)
	f.isRequired = true
	return f
}

// readObject fills in the fields' variables, and passes over any other member. A null counts as missing.
func readObject(text []byte, fields ...field) error {
	var members map[string]json.RawMessage
	err := json.Unmarshal(text, &members)
	if err != nil || members == nil {
		return errNotAnObject
	}
	for _, f := range fields {
		err = f.readFrom(members[f.name])
		if err != nil {
			return err
		}
	}
	return nil
}

func (f field) readFrom(text json.RawMessage) error {
	isMissing := text == nil || string(text) == "null"
	switch {
	case isMissing && f.isRequired:
		return fmt.Errorf("%q is missing", f.name)
	case isMissing:
		return nil
	}
	err := f.read(text)
	_, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	if isWrongType || errors.Is(err, errNotAnObject) {
		return fmt.Errorf("%q must be %s", f.name, f.wanted)
	}
	return err
}

// writeObject keeps the fields in their order.
func writeObject(fields ...field) ([]byte, error) {
	text := []byte{'{'}
	for i, f := range fields {
		value, err := f.write()
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = fmt.Appendf(text, "%q:%s", f.name, value)
	}
	return append(text, '}'), nil
}
