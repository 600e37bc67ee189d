package forms

// The seven Forms of four joined cells, lying flat in the top-left corner. Both games use them.
const (
	TetrominoI Form = 0xF000
	TetrominoJ Form = 0x8E00
	TetrominoL Form = 0x2E00
	TetrominoO Form = 0xCC00
	TetrominoS Form = 0x6C00
	TetrominoT Form = 0x4E00
	TetrominoZ Form = 0xC600
)
