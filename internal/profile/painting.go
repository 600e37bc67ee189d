package profile

var paintingFile = jsonFile[Painting]("painting.json")

// A Painting is what is in the board painter.
type Painting struct {
	// Source is the text with the fumen string whose pages are open, if there is one.
	Source string `json:"source,omitempty"`
	// Page is the one that is showing, counted from 0.
	Page int `json:"page,omitempty"`
	// Painted has each page that the player has changed, as a fumen string of its own.
	Painted map[int]string `json:"painted,omitempty"`
	// Replaced is the last few paintings that others took the place of, the oldest first.
	Replaced []Painting `json:"replaced,omitempty"`
}
