def main() -> None:
    try:
        from yukon.running.interrupts import EndingAtOnce

        with EndingAtOnce():
            from yukon import cli
        cli.main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
