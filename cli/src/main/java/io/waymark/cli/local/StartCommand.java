package io.waymark.cli.local;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "start", description = "Starts one part of the local stack that was stopped or has died.")
public final class StartCommand implements Runnable {
    @Parameters(paramLabel = "NAME", description = "A part that `status` lists.")
    private String name;

    @Override
    public void run() {
        LocalStack.require().startPart(name);
        System.err.println(name + " is ready.");
    }
}
