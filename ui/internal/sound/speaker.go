package sound

import (
	"runtime"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
)

// A Speaker plays a Mixer on the sound device. It uses oto directly, because
// Ebitengine's audio package stops the game when there is no device.
type Speaker struct {
	Mixer
	failed atomic.Bool
}

// Open starts the device in the background. Call it once.
func (s *Speaker) Open() {
	go func() {
		s.run()
		s.failed.Store(true)
	}()
}

// Silent reports whether there is no sound device, or it has gone.
func (s *Speaker) Silent() bool { return s.failed.Load() }

func (s *Speaker) run() {
	// The library's own buffers would put a cue half a second late. A browser
	// mixes on the game's thread, so it needs enough to last a slow frame.
	buffer := 30 * time.Millisecond
	if runtime.GOOS == "js" {
		buffer *= 2
	}
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: SampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: buffer, ApplicationName: "Conveyor",
	})
	if err != nil {
		return
	}
	if <-ready; device.Err() != nil {
		return
	}
	player := device.NewPlayer(&s.Mixer)
	player.SetBufferSize(4 * samples(1.5*buffer.Seconds()))
	player.Play()
	for device.Err() == nil && player.Err() == nil {
		time.Sleep(time.Second)
	}
	player.Pause()
}
