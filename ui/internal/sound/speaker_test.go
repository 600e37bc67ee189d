package sound

import (
	"testing"
	"time"
)

func TestPlayersBufferIsFilledAndNoMore(t *testing.T) {
	for _, system := range []string{"js", "darwin", "linux", "windows"} {
		size := buffersOn(system).player * bytesPerSample
		source := feed{&Speaker{}}
		// As oto does after the device has taken half: it offers the whole size until it holds that much.
		held := size / 2
		for held < size {
			n, err := source.Read(make([]byte, size))
			if n == 0 || err != nil {
				t.Fatalf("%s: got %d bytes and %v, want some sound", system, n, err)
			}
			held += n
		}
		if held != size {
			t.Errorf("%s: got %d bytes held, want %d", system, held, size)
		}
	}
}

func TestDeviceBuffersSuitTheirSystems(t *testing.T) {
	inBrowser := durationOf(buffersOn("js").device) * SampleRate / time.Second
	if inBrowser != 2048 {
		t.Errorf("a browser: got %d samples after rounding down, want 2048", inBrowser)
	}
	if quarter := durationOf(buffersOn("darwin").device) / 4; quarter < 32*time.Millisecond {
		t.Errorf("macOS: got %v in each of four buffers, want at least 32ms", quarter)
	}
}

func TestPanicInTheMixerEndsOnlyTheSound(t *testing.T) {
	var s Speaker
	s.SetVolumes(1, 1)
	noSuchTune := Tune(len(scores))
	s.SetMusic(Music{Tune: noSuchTune})
	n, err := feed{&s}.Read(make([]byte, 1024))
	if n != 0 || err == nil || !s.Silent() {
		t.Errorf("got %d bytes, error %v and silent %v; want none, an error and true", n, err, s.Silent())
	}
	// The game goes on calling, so the mixer must not be left locked.
	s.Play(Point)
}
