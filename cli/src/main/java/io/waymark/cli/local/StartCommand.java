package io.waymark.cli.local;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "start", description = "Starts one part of the local stack that was stopped or has died.")
public final class StartCommand implements Runnable {
    @Parameters(paramLabel = "NAME", description = "A part that `status` lists.")
    private String name;

    @Override
    public void run() {
        LocalStack stack = LocalStack.require();
        if (!name.equals(stack.gateway().name())) {
            stack.part(name).start();
        }
        stack.gateway().start();
        System.err.println(name + " is ready.");
    }
}
