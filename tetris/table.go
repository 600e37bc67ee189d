package tetris

// A table holds values that are chosen by name, in the order that menus show.
type table[N ~string, V any] []struct {
	name  N
	value V
}

func (t table[N, V]) names() []N {
	names := make([]N, len(t))
	for i := range t {
		names[i] = t[i].name
	}
	return names
}

// get returns the zero value for a name that is not in the table.
func (t table[N, V]) get(name N) (value V) {
	for i := range t {
		if t[i].name == name {
			return t[i].value
		}
	}
	return value
}
