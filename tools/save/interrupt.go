package save

import (
	"os"
	"os/signal"
	"syscall"
)

// onInterrupt has a signal that would end the process wait for a function, until stop is called.
func onInterrupt(cleanUp func()) (stop func()) {
	caught, done := make(chan os.Signal, 1), make(chan struct{})
	for _, kind := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		// Watching for a signal would undo nohup.
		if !signal.Ignored(kind) {
			signal.Notify(caught, kind)
		}
	}
	go func() {
		defer close(done)
		if kind, isCaught := <-caught; isCaught {
			cleanUp()
			signal.Stop(caught)
			raise(kind)
		}
	}()
	return func() {
		signal.Stop(caught)
		close(caught)
		<-done
	}
}
