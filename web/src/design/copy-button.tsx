import { Check, Copy, Link } from 'lucide-react';
import { useState } from 'react';
import { Button } from './button';

const CONFIRMATION_MS = 1800;

interface CopyButtonProps {
  text: string;
  label?: string;
  icon?: typeof Copy;
}

export function CopyButton({ text, label = 'Copy', icon: Icon = Copy }: CopyButtonProps) {
  const [copied, setCopied] = useState(false);
  // Browsers offer the clipboard only over HTTPS and on loopback.
  if (!isSecureContext) return null;

  async function copy() {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(() => setCopied(false), CONFIRMATION_MS);
  }

  return (
    <Button size="small" onClick={() => void copy()} aria-live="polite">
      {copied ? <Check size={15} /> : <Icon size={15} />}
      {copied ? 'Copied' : label}
    </Button>
  );
}

export function CopyLink({ to, label }: { to: string; label: string }) {
  return <CopyButton text={location.origin + to} label={label} icon={Link} />;
}
