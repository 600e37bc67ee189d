package conveyor

// A Tool is something that the player of a Contract takes after a batch, and keeps to the end.
type Tool string

type tool struct {
	name         Tool
	title, about string
	adds         Shape
}

var tools = []tool{
	{"pairs", "Pairs", "Add one pair to your bag. It fits where a bar cannot.", Pair},
	{"singles", "Singles", "Add one single to your bag.", Single},
	{"corners", "Corners", "Add one corner to your bag.", Corner},
}

func (t Tool) lookUp() tool {
	for _, known := range tools {
		if known.name == t {
			return known
		}
	}
	return tool{}
}

// Values lists the tools.
func (Tool) Values() (all []Tool) {
	for _, known := range tools {
		all = append(all, known.name)
	}
	return all
}

// Title returns the tool's name as a player reads it.
func (t Tool) Title() string { return t.lookUp().title }

// About says what the tool does, in a sentence. Its wording may change.
func (t Tool) About() string { return t.lookUp().about }
