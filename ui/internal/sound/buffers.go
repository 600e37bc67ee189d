package sound

import "time"

const (
	bytesPerSample = 4
	// readSamples is the most that is mixed at a time. It divides every player's buffer, so none is overfilled.
	readSamples = 256
)

// buffers has the sizes, in samples, of what lies between the mixer and the ear.
// With oto's own sizes a cue would be half a second late.
type buffers struct {
	device int
	// player must hold as much as the device may take at once.
	player int
}

// buffersOn returns the sizes for a value of GOOS.
func buffersOn(system string) buffers {
	switch system {
	case "js":
		// Where there is no AudioWorklet, as on plain HTTP, a browser allows only a power of two.
		return buffers{device: 2048, player: 2048}
	case "darwin":
		// Oto cuts the device's buffer in four, and its source says that a MacBook needs 32 ms in each.
		return buffers{device: 4 * 1536, player: 2 * 1536}
	default:
		return buffers{device: 1323, player: 2048}
	}
}

// durationOf rounds up, because oto rounds down when it turns the time back into samples.
func durationOf(samples int) time.Duration {
	return (time.Duration(samples)*time.Second + SampleRate - 1) / SampleRate
}
