package subprocess

import (
	"cmp"
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// notFoundStatus is what cmd.exe sets when there is no such program.
const notFoundStatus = 9009

func shellCommand(commandLine string) *exec.Cmd {
	shell := cmp.Or(os.Getenv("ComSpec"), "cmd.exe")
	command := exec.Command(shell)
	command.SysProcAttr = &syscall.SysProcAttr{
		// cmd.exe has its own rules for quotes. With /s it drops the outer pair and takes the rest as it stands.
		CmdLine:       syscall.EscapeArg(shell) + ` /d /s /c "` + commandLine + `"`,
		CreationFlags: windows.CREATE_NO_WINDOW,
	}
	return command
}

// A family is a job object that holds a command and its children. Windows ends them all when the job's handle
// closes, which it does however this program ends.
type family struct{ job windows.Handle }

func startFamily(command *exec.Cmd) (*family, error) {
	f, err := newFamily()
	if err != nil {
		return nil, err
	}
	// The command must not run until it is in the job, or its first children would be outside it.
	command.SysProcAttr.CreationFlags |= windows.CREATE_SUSPENDED
	err = command.Start()
	if err != nil {
		f.kill()
		return nil, err
	}
	id := uint32(command.Process.Pid)
	err = f.adopt(id)
	if err == nil {
		err = resume(id)
	}
	if err != nil {
		f.kill()
		// The first error is the one to tell.
		_ = command.Process.Kill()
		_ = command.Wait()
		return nil, err
	}
	return f, nil
}

func newFamily() (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	// The wrapper in package windows takes the address as a number, which would go stale if the stack moved.
	setLimits := windows.NewLazySystemDLL("kernel32.dll").NewProc("SetInformationJobObject")
	succeeded, _, err := setLimits.Call(uintptr(job), windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), unsafe.Sizeof(limits))
	if succeeded == 0 {
		release(job)
		return nil, err
	}
	return &family{job}, nil
}

func (f *family) adopt(processID uint32) error {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, processID)
	if err != nil {
		return err
	}
	defer release(process)
	return windows.AssignProcessToJobObject(f.job, process)
}

// resume lets a suspended process run. Package exec does not keep its one thread, so that has to be looked up.
func resume(processID uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer release(threads)
	var entry windows.ThreadEntry32
	entry.Size = uint32(unsafe.Sizeof(entry))
	err = windows.Thread32First(threads, &entry)
	for err == nil && entry.OwnerProcessID != processID {
		err = windows.Thread32Next(threads, &entry)
	}
	if err != nil {
		return err
	}
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
	if err != nil {
		return err
	}
	defer release(thread)
	_, err = windows.ResumeThread(thread)
	return err
}

func (f *family) kill() { release(f.job) }

func release(handle windows.Handle) {
	// This fails only for a handle that is not open.
	_ = windows.CloseHandle(handle)
}
