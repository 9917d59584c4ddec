import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from './parts.tsx';

/**
 * Copies a link as it appears. WebKit allows that only during a click, and the click is over by the time that a link has
 * been made. The link is then selected, beside a button for a click of its own.
 */
export function CopiedLink({ link }: { link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [refusals, setRefusals] = useState(0);
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      setRefusals(refusals + 1);
      field.current?.focus();
      field.current?.select();
    }
  }
  useEffect(() => void copy(), [link]);

  const advice = refusals === 1 ? 'Press Copy, or copy the link by hand.' : 'Copy the link by hand.';
  return (
    <>
      <div class="row">
        <input
          ref={field}
          style={{ flex: 1 }}
          readOnly
          aria-label="The link"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        {refusals > 0 && (
          <Button isMain onClick={copy}>
            Copy
          </Button>
        )}
      </div>
      <p role="status">
        {isCopied ? 'Copied.' : refusals > 0 && `This browser did not let the studio copy it. ${advice}`}
      </p>
    </>
  );
}
